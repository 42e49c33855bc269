process PTMSITE_REPORT {
    tag "${meta.id}"

    input:
    tuple val(meta), path(predictions, stageAs: 'predictions/*'), path(fasta, stageAs: 'fasta/*'),
        path(summary, stageAs: 'summary/*')

    output:
    tuple val(meta), path("${prefix}.report.html"), emit: html
    tuple val(meta), path("${prefix}.ptmsite_mqc.json"), emit: multiqc
    tuple val("${task.process}"), val('ptmsite'), eval('ptmsite-report --version | cut -d" " -f2'),
        emit: versions, topic: versions

    script:
    prefix = task.ext.prefix ?: meta.id
    def args = task.ext.args ?: ''
    def summary_arg = summary ? "--summary ${summary}" : ''
    """
    ptmsite-report ${predictions} --fasta ${fasta} ${summary_arg} ${args} \\
        --multiqc ${prefix}.ptmsite_mqc.json -o ${prefix}.report.html
    """

    stub:
    prefix = task.ext.prefix ?: meta.id
    """
    touch ${prefix}.report.html ${prefix}.ptmsite_mqc.json
    """
}
