process PTMSITE_DATASET {
    tag "${meta.id}"

    input:
    tuple val(meta), path(uniprot, stageAs: 'uniprot/*')
    path ptm_file, stageAs: 'ptm_file/*'

    output:
    tuple val(meta), path("${prefix}.proteins.fasta"), emit: fasta
    tuple val(meta), path("${prefix}.known_sites.tsv"), emit: sites
    tuple val("${task.process}"), val('ptmsite'), eval('ptmsite-dataset --version | cut -d" " -f2'),
        emit: versions, topic: versions

    script:
    prefix = task.ext.prefix ?: meta.id
    def args = task.ext.args ?: ''
    def ptm_file_arg = ptm_file ? "--ptm-file ${ptm_file}" : ''
    """
    ptmsite-dataset ${uniprot} ${ptm_file_arg} ${args} \\
        --fasta-out ${prefix}.proteins.fasta -o ${prefix}.known_sites.tsv
    """

    stub:
    prefix = task.ext.prefix ?: meta.id
    """
    touch ${prefix}.proteins.fasta ${prefix}.known_sites.tsv
    """
}
