process PTMSITE_PSDP {
    tag "${meta.id}"

    input:
    tuple val(meta), path(windows, stageAs: 'windows/*'), path(model, stageAs: 'model/*')

    output:
    tuple val(meta), path("${prefix}.features.tsv"), emit: features
    tuple val(meta), path("${prefix}.matrix.tsv"), emit: matrix
    tuple val("${task.process}"), val('ptmsite'), eval('ptmsite-psdp --version | cut -d" " -f2'),
        emit: versions, topic: versions

    script:
    prefix = task.ext.prefix ?: meta.id
    def args = task.ext.args ?: ''
    def model_arg = model ? "--model ${model}" : ''
    """
    ptmsite-psdp ${windows} ${model_arg} ${args} --save-matrix ${prefix}.matrix.tsv -o ${prefix}.features.tsv
    """

    stub:
    prefix = task.ext.prefix ?: meta.id
    """
    touch ${prefix}.features.tsv ${prefix}.matrix.tsv
    """
}
