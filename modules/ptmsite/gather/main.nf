process PTMSITE_GATHER {
    tag "${meta.id}"

    input:
    tuple val(meta), path(tables, stageAs: 'tables?/*'), path(summaries, stageAs: 'summaries?/*')

    output:
    tuple val(meta), path("${prefix}.sites.tsv"), emit: sites
    tuple val(meta), path("${prefix}.summary.json"), emit: summary, optional: true
    tuple val("${task.process}"), val('ptmsite'), eval('ptmsite-gather --version | cut -d" " -f2'),
        emit: versions, topic: versions

    script:
    prefix = task.ext.prefix ?: meta.id
    def args = task.ext.args ?: ''
    def summaries_arg = summaries ? "--summaries ${summaries} --summary ${prefix}.summary.json" : ''
    """
    ptmsite-gather ${tables} ${summaries_arg} ${args} -o ${prefix}.sites.tsv
    """

    stub:
    prefix = task.ext.prefix ?: meta.id
    """
    touch ${prefix}.sites.tsv ${prefix}.summary.json
    """
}
