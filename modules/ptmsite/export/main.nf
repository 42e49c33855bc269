process PTMSITE_EXPORT {
    tag "${meta.id}"

    input:
    tuple val(meta), path(predictions, stageAs: 'predictions/*'), path(fasta, stageAs: 'fasta/*'),
        path(models, stageAs: 'models?/*'), val(format)

    output:
    tuple val(meta), path("${prefix}.${suffix}"), emit: exported
    tuple val("${task.process}"), val('ptmsite'), eval('ptmsite-export --version | cut -d" " -f2'),
        emit: versions, topic: versions

    script:
    prefix = task.ext.prefix ?: meta.id
    def args = task.ext.args ?: ''
    def models_arg = models ? "--model ${models}" : ''
    suffix = format.replace('-', '.')
    """
    ptmsite-export ${predictions} --fasta ${fasta} --format ${format} ${models_arg} ${args} -o ${prefix}.${suffix}
    """

    stub:
    prefix = task.ext.prefix ?: meta.id
    suffix = format.replace('-', '.')
    """
    touch ${prefix}.${suffix}
    """
}
