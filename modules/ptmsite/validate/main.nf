process PTMSITE_VALIDATE {
    tag "${meta.id}"

    input:
    tuple val(meta), val(ptm), val(method), path(table, stageAs: 'table/*'), path(fastas, stageAs: 'fastas?/*')
    path ptm_file, stageAs: 'ptm_file/*'

    output:
    tuple val(meta), path("${prefix}.validation.tsv"), emit: predictions
    tuple val("${task.process}"), val('ptmsite'), eval('ptmsite-validate --version | cut -d" " -f2'),
        emit: versions, topic: versions

    script:
    prefix = task.ext.prefix ?: meta.id
    def args = task.ext.args ?: ''
    def fastas_arg = fastas ? "--fasta ${fastas}" : ''
    def ptm_file_arg = ptm_file ? "--ptm-file ${ptm_file}" : ''
    """
    ptmsite-validate ${table} --ptm ${ptm} --method ${method} ${ptm_file_arg} ${fastas_arg} ${args} \\
        -o ${prefix}.validation.tsv
    """

    stub:
    prefix = task.ext.prefix ?: meta.id
    """
    touch ${prefix}.validation.tsv
    """
}
