process PTMSITE_DEDUPE {
    tag "${meta.id}"

    input:
    tuple val(meta), path(windows, stageAs: 'windows/*')

    output:
    tuple val(meta), path("${prefix}.deduped.tsv"), emit: windows
    tuple val("${task.process}"), val('ptmsite'), eval('ptmsite-dedupe --version | cut -d" " -f2'),
        emit: versions, topic: versions

    script:
    prefix = task.ext.prefix ?: meta.id
    def args = task.ext.args ?: ''
    """
    ptmsite-dedupe ${windows} ${args} -o ${prefix}.deduped.tsv
    """

    stub:
    prefix = task.ext.prefix ?: meta.id
    """
    touch ${prefix}.deduped.tsv
    """
}
