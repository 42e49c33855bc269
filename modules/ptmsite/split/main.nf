process PTMSITE_SPLIT {
    tag "${meta.id}"

    input:
    tuple val(meta), path(fasta, stageAs: 'fasta/*')

    output:
    tuple val(meta), path('chunks/*.fasta', arity: '1..*'), emit: chunks
    tuple val("${task.process}"), val('ptmsite'), eval('ptmsite-split --version | cut -d" " -f2'),
        emit: versions, topic: versions

    script:
    def args = task.ext.args ?: ''
    """
    ptmsite-split ${fasta} ${args} --outdir chunks
    """

    stub:
    """
    mkdir chunks
    touch chunks/chunk_00001.fasta
    """
}
