// Another author's pipeline, which takes the predict workflow and one module from a copy of ptmsite.
include { PTMSITE_EXPORT } from '../../modules/ptmsite/export'
include { PREDICT } from '../../workflows/predict'

workflow {
    def samples = channel.fromPath(params.proteins, checkIfExists: true)
        .map { fasta -> [[id: fasta.simpleName], fasta, []] }
    PREDICT(samples, 50000000)
    PTMSITE_EXPORT(PREDICT.out.sites.join(samples).map { row -> row + ['gff3'] })
}
