process PTMSITE_CONTEXT {
    tag "${meta.id}"

    input:
    tuple val(meta), path(windows, stageAs: 'windows/*'), path(fastas, stageAs: 'fastas?/*'),
        path(model, stageAs: 'model/*')

    output:
    tuple val(meta), path("${prefix}.features.tsv"), emit: features
    tuple val("${task.process}"), val('ptmsite'), eval('ptmsite-context --version | cut -d" " -f2'),
        emit: versions, topic: versions

    script:
    prefix = task.ext.prefix ?: meta.id
    def args = task.ext.args ?: ''
    def model_arg = model ? "--model ${model}" : ''
    """
    ptmsite-context ${windows} --fasta ${fastas} ${model_arg} ${args} -o ${prefix}.features.tsv
    """

    stub:
    prefix = task.ext.prefix ?: meta.id
    """
    touch ${prefix}.features.tsv
    """
}
