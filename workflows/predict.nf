include { PTMSITE_GATHER } from '../modules/ptmsite/gather'
include { PTMSITE_PREDICT ; PTMSITE_PREDICT as PTMSITE_PREDICT_CHUNK } from '../modules/ptmsite/predict'
include { PTMSITE_SPLIT } from '../modules/ptmsite/split'
include { inOrder } from './parts'

// Proteins to sites. The result is that of one ptmsite-predict run, whether or not a sample is split.
workflow PREDICT {
    take:
    samples     // channel of [meta, fasta, models]; models is [] for the shipped ones
    split_above // size in bytes above which a file is split and scattered

    main:
    def by_size = samples
        .map { meta, fasta, models -> [withSafeId(meta), fasta, models] }
        .branch { _meta, fasta, _models ->
            large: fasta.size() > split_above
            small: true
        }
    PTMSITE_PREDICT(by_size.small)

    PTMSITE_SPLIT(by_size.large.map { meta, fasta, _models -> [meta, fasta] })
    def chunks = PTMSITE_SPLIT.out.chunks
        .join(by_size.large)
        .flatMap { meta, parts, _fasta, models ->
            parts.collect { part ->
                [[id: "${meta.id}.${part.baseName}".toString(), sample: meta, of: parts.size()], part, models]
            }
        }
    PTMSITE_PREDICT_CHUNK(chunks)
    PTMSITE_GATHER(inOrder(PTMSITE_PREDICT_CHUNK.out.sites.join(PTMSITE_PREDICT_CHUNK.out.summary)))
    sites = PTMSITE_PREDICT.out.sites.mix(PTMSITE_GATHER.out.sites)
    summary = PTMSITE_PREDICT.out.summary.mix(PTMSITE_GATHER.out.summary)

    emit:
    sites
    summary
}

// The modules write meta.id into their commands as it is.
def withSafeId(meta) {
    if (!(meta.id ==~ /\w[\w.-]*/)) {
        error("Sample ID '${meta.id}' may hold only letters, digits, '_', '.' and '-'")
    }
    return meta
}
