include { PTMSITE_CLASSIFY } from '../modules/ptmsite/classify'
include { PTMSITE_CONTEXT } from '../modules/ptmsite/context'
include { PTMSITE_GATHER } from '../modules/ptmsite/gather'
include { PTMSITE_MOMENTS } from '../modules/ptmsite/moments'
include { PTMSITE_PSDP } from '../modules/ptmsite/psdp'
include { PTMSITE_WINDOWS } from '../modules/ptmsite/windows'
include { inOrder } from './parts'

// The sites of PREDICT by way of windows, features and classify, one PTM after another.
workflow STEPWISE {
    take:
    samples // channel of [meta, fasta]
    method
    models  // map from each PTM's name to its model file

    main:
    def jobs = samples.flatMap { meta, fasta ->
        models.collect { ptm, model ->
            [[id: "${meta.id}.${ptm}".toString(), ptm: ptm, sample: meta, of: models.size()], fasta, model]
        }
    }
    PTMSITE_WINDOWS(jobs.map { meta, fasta, _model -> [meta, meta.ptm, fasta, [], [], []] }, [])
    def cut = PTMSITE_WINDOWS.out.windows.join(jobs)
    def encoded = method == 'psdp'
        ? PTMSITE_PSDP(cut.map { meta, windows, _fasta, model -> [meta, windows, model] })
        : method == 'moments' ? PTMSITE_MOMENTS(PTMSITE_WINDOWS.out.windows) : PTMSITE_CONTEXT(cut)
    PTMSITE_CLASSIFY(encoded.features.join(jobs))
    PTMSITE_GATHER(inOrder(PTMSITE_CLASSIFY.out.predictions.map { meta, table -> [meta, table, []] }))
    sites = PTMSITE_GATHER.out.sites
    summary = sites.map { meta, _table -> [meta, []] }

    emit:
    sites
    summary
}
