process PTMSITE_CLASSIFY {
    tag "${meta.id}"

    input:
    tuple val(meta), path(table, stageAs: 'table/*'), path(fastas, stageAs: 'fastas?/*'),
        path(model, stageAs: 'model/*')

    output:
    tuple val(meta), path("${prefix}.predictions.tsv"), emit: predictions
    tuple val(meta), path("${prefix}.summary.json"), emit: summary
    tuple val("${task.process}"), val('ptmsite'), eval('ptmsite-classify --version | cut -d" " -f2'),
        emit: versions, topic: versions

    script:
    prefix = task.ext.prefix ?: meta.id
    def args = task.ext.args ?: ''
    def fastas_arg = fastas ? "--fasta ${fastas}" : ''
    def model_arg = model ? "--model ${model}" : ''
    """
    ptmsite-classify ${table} ${model_arg} ${fastas_arg} ${args} \\
        --summary ${prefix}.summary.json -o ${prefix}.predictions.tsv
    """

    stub:
    prefix = task.ext.prefix ?: meta.id
    """
    touch ${prefix}.predictions.tsv ${prefix}.summary.json
    """
}
