include { PTMSITE_CONTEXT } from '../modules/ptmsite/context'
include { PTMSITE_DEDUPE } from '../modules/ptmsite/dedupe'
include { PTMSITE_METRICS } from '../modules/ptmsite/metrics'
include { PTMSITE_MOMENTS } from '../modules/ptmsite/moments'
include { PTMSITE_PSDP } from '../modules/ptmsite/psdp'
include { PTMSITE_REPORT } from '../modules/ptmsite/report'
include { PTMSITE_TRAIN } from '../modules/ptmsite/train'
include { PTMSITE_VALIDATE } from '../modules/ptmsite/validate'
include { PTMSITE_WINDOWS } from '../modules/ptmsite/windows'

// Known sites to a validated model for each PTM and method, and one table that compares them.
workflow TRAIN {
    take:
    known    // channel of one [meta, fasta, sites, background, groups]; the last two may be []
    ptms     // list of names
    methods  // list of names
    ptm_file // YAML with the user's PTMs, or []

    main:
    def by_ptm = known.flatMap { meta, fasta, sites, background, groups ->
        ptms.collect { ptm -> [meta + [id: ptm, ptm: ptm], ptm, fasta, sites, background, groups] }
    }
    PTMSITE_WINDOWS(by_ptm, ptm_file)
    PTMSITE_DEDUPE(PTMSITE_WINDOWS.out.windows)

    def by_method = PTMSITE_DEDUPE.out.windows
        .join(by_ptm)
        .flatMap { meta, windows, ptm, fasta, _sites, background, _groups ->
            def fastas = background ? [fasta, background] : [fasta]
            methods.collect { method -> [meta + [id: "${method}-${ptm}".toString(), method: method], windows, fastas] }
        }
    def to_encode = by_method.branch { meta, windows, fastas ->
        psdp: meta.method == 'psdp'
        return [meta, windows, []]
        moments: meta.method == 'moments'
        return [meta, windows]
        context: true
        return [meta, windows, fastas, []]
    }
    PTMSITE_PSDP(to_encode.psdp)
    PTMSITE_MOMENTS(to_encode.moments)
    PTMSITE_CONTEXT(to_encode.context)

    def tables = PTMSITE_PSDP.out.features
        .mix(PTMSITE_MOMENTS.out.features, PTMSITE_CONTEXT.out.features)
        .join(by_method)
        .map { meta, features, _windows, fastas -> [meta, meta.ptm, meta.method, features, fastas] }
    PTMSITE_TRAIN(tables, ptm_file)
    PTMSITE_VALIDATE(tables, ptm_file)

    def validated = PTMSITE_VALIDATE.out.predictions
    PTMSITE_REPORT(validated.join(by_method).map { meta, table, _windows, fastas -> [meta, table, fastas[0], []] })
    PTMSITE_METRICS(
        validated
            .map { _meta, table -> table }
            .collect(sort: { table -> table.name })
            .map { all -> [[id: 'comparison'], all, 'tsv'] }
    )
    models = PTMSITE_TRAIN.out.model
    comparison = PTMSITE_METRICS.out.metrics

    emit:
    models
    comparison
}
