process PTMSITE_MOMENTS {
    tag "${meta.id}"

    input:
    tuple val(meta), path(windows, stageAs: 'windows/*')

    output:
    tuple val(meta), path("${prefix}.features.tsv"), emit: features
    tuple val("${task.process}"), val('ptmsite'), eval('ptmsite-moments --version | cut -d" " -f2'),
        emit: versions, topic: versions

    script:
    prefix = task.ext.prefix ?: meta.id
    def args = task.ext.args ?: ''
    """
    ptmsite-moments ${windows} ${args} -o ${prefix}.features.tsv
    """

    stub:
    prefix = task.ext.prefix ?: meta.id
    """
    touch ${prefix}.features.tsv
    """
}
