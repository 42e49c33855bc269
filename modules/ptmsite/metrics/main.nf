process PTMSITE_METRICS {
    tag "${meta.id}"

    input:
    tuple val(meta), path(predictions, stageAs: 'predictions?/*'), val(format)

    output:
    tuple val(meta), path("${prefix}.metrics.${format}"), emit: metrics
    tuple val("${task.process}"), val('ptmsite'), eval('ptmsite-metrics --version | cut -d" " -f2'),
        emit: versions, topic: versions

    script:
    prefix = task.ext.prefix ?: meta.id
    def args = task.ext.args ?: ''
    """
    ptmsite-metrics ${predictions} --format ${format} ${args} -o ${prefix}.metrics.${format}
    """

    stub:
    prefix = task.ext.prefix ?: meta.id
    """
    touch ${prefix}.metrics.${format}
    """
}
