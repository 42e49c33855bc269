process PTMSITE_TRAIN {
    tag "${meta.id}"

    input:
    tuple val(meta), val(ptm), val(method), path(table, stageAs: 'table/*'), path(fastas, stageAs: 'fastas?/*')
    path ptm_file, stageAs: 'ptm_file/*'

    output:
    tuple val(meta), path("${prefix}.npz"), emit: model
    tuple val("${task.process}"), val('ptmsite'), eval('ptmsite-train --version | cut -d" " -f2'),
        emit: versions, topic: versions

    script:
    prefix = task.ext.prefix ?: meta.id
    def args = task.ext.args ?: ''
    def fastas_arg = fastas ? "--fasta ${fastas}" : ''
    def ptm_file_arg = ptm_file ? "--ptm-file ${ptm_file}" : ''
    """
    ptmsite-train ${table} --ptm ${ptm} --method ${method} ${ptm_file_arg} ${fastas_arg} ${args} -o ${prefix}.npz
    """

    stub:
    prefix = task.ext.prefix ?: meta.id
    """
    touch ${prefix}.npz
    """
}
