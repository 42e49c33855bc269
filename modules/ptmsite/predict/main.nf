process PTMSITE_PREDICT {
    tag "${meta.id}"

    input:
    tuple val(meta), path(fasta, stageAs: 'fasta/*'), path(models, stageAs: 'models?/*')

    output:
    tuple val(meta), path("${prefix}.sites.tsv"), emit: sites
    tuple val(meta), path("${prefix}.summary.json"), emit: summary
    tuple val("${task.process}"), val('ptmsite'), eval('ptmsite-predict --version | cut -d" " -f2'),
        emit: versions, topic: versions

    script:
    prefix = task.ext.prefix ?: meta.id
    def args = task.ext.args ?: ''
    def models_arg = models ? "--model ${models}" : ''
    """
    ptmsite-predict ${fasta} ${models_arg} ${args} \\
        --threads ${task.cpus} --summary ${prefix}.summary.json -o ${prefix}.sites.tsv
    """

    stub:
    prefix = task.ext.prefix ?: meta.id
    """
    touch ${prefix}.sites.tsv ${prefix}.summary.json
    """
}
