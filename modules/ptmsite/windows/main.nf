process PTMSITE_WINDOWS {
    tag "${meta.id}"

    input:
    tuple val(meta), val(ptm), path(fasta, stageAs: 'fasta/*'), path(sites, stageAs: 'sites/*'),
        path(background, stageAs: 'background/*'), path(groups, stageAs: 'groups?/*', arity: '0..*')
    path ptm_file, stageAs: 'ptm_file/*'

    output:
    tuple val(meta), path("${prefix}.windows.tsv"), emit: windows
    tuple val("${task.process}"), val('ptmsite'), eval('ptmsite-windows --version | cut -d" " -f2'),
        emit: versions, topic: versions

    script:
    prefix = task.ext.prefix ?: meta.id
    def args = task.ext.args ?: ''
    def sites_arg = sites ? "--sites ${sites}" : ''
    def background_arg = background ? "--background ${background}" : ''
    def groups_arg = groups.collect { table -> "--groups ${table}" }.join(' ')
    def ptm_file_arg = ptm_file ? "--ptm-file ${ptm_file}" : ''
    """
    ptmsite-windows ${fasta} --ptm ${ptm} ${ptm_file_arg} ${sites_arg} ${background_arg} ${groups_arg} ${args} \\
        -o ${prefix}.windows.tsv
    """

    stub:
    prefix = task.ext.prefix ?: meta.id
    """
    touch ${prefix}.windows.tsv
    """
}
