#!/usr/bin/env nextflow

include { PTMSITE_DATASET } from './modules/ptmsite/dataset'
include { PTMSITE_EXPORT } from './modules/ptmsite/export'
include { PTMSITE_REPORT } from './modules/ptmsite/report'
include { matchingFiles ; optionalFile ; readSamples } from './workflows/inputs'
include { checkContainer ; checkedParams ; chosenPtms ; helpText ; listed ; require } from './workflows/params'
include { PREDICT } from './workflows/predict'
include { STEPWISE } from './workflows/stepwise'
include { TRAIN } from './workflows/train'

workflow {
    if ("${params.help}" != 'false') {
        println(helpText())
        return
    }
    // Nextflow leaves a 'true' among the arguments after a flag such as -stub.
    require(!(args - 'true'), "Unexpected '${args.join(' ')}': put a glob in quotes, and join a list with commas")
    def options = checkedParams(params)
    require(!options.container || workflow.containerEngine, '--container needs a profile such as podman or apptainer')
    checkContainer(workflow.containerEngine, options.container ?: workflow.container, [projectDir, workflow.workDir])
    def library = projectDir.resolve('src/ptmsite')
    def ptm_file = optionalFile(options.ptm_file, '--ptm_file')
    def ptms = options.model ? [] : chosenPtms(options.ptm, [library.resolve('ptms.yaml'), ptm_file].findAll())
    def methods = listed(options.method) ?: ['context']
    def models = matchingFiles(options.model, '--model')

    // -resume does not watch the library, nor ext.args under the strict parser of 25.04. It does watch meta.
    def settings = options.findAll { name, _value -> !(name in ['input', 'outdir', 'formats', 'report']) }
    def digest = "${digestOf(projectDir.resolve('src'))} ${settings}".toString().md5()
    def samples = channel.fromList(readSamples(options.input))
        .map { name, fasta -> [[id: name, digest: digest], fasta, models] }

    if (options.uniprot || options.sites) {
        def training = [id: 'training', digest: digest]
        def extras = [optionalFile(options.background, '--background'), matchingFiles(options.groups, '--groups')]
        def given = [optionalFile(options.train_fasta, '--train_fasta'), optionalFile(options.sites, '--sites')]
        def known = channel.of([training] + given)
        if (options.uniprot) {
            PTMSITE_DATASET([training, optionalFile(options.uniprot, '--uniprot')], ptm_file)
            known = PTMSITE_DATASET.out.fasta.join(PTMSITE_DATASET.out.sites)
        }
        TRAIN(known.map { row -> row + extras }, ptms, methods, ptm_file)
        def trained = TRAIN.out.models
            .map { meta, model -> [meta.method, model] }
            .groupTuple(sort: { model -> model.name })
        samples = samples
            .combine(trained)
            .map { meta, fasta, _models, method, own -> [meta + [id: "${meta.id}.${method}".toString()], fasta, own] }
    }

    if (options.input) {
        def shipped = ptms.collectEntries { ptm -> [ptm, library.resolve("models/${methods[0]}-${ptm}.npz")] }
        def found = options.stepwise
            ? STEPWISE(samples.map { meta, fasta, _models -> [meta, fasta] }, methods[0], shipped)
            : PREDICT(samples, options.chunk_residues)
        def sites = found.sites.join(samples)
        PTMSITE_EXPORT(sites.flatMap { row -> (listed(options.formats) - 'none').collect { format -> row + [format] } })
        if (options.report) {
            PTMSITE_REPORT(sites.map { meta, table, fasta, _models -> [meta, table, fasta] }.join(found.summary))
        }
    }

    channel.topic('versions')
        .map { process, tool, version -> "${process}\t${tool}\t${version}".toString() }
        .unique()
        .collectFile(name: 'versions.tsv', storeDir: options.outdir, newLine: true, sort: true)
}

def digestOf(folder) {
    def digests = []
    folder.eachFileRecurse { path ->
        def name = folder.relativize(path).toString()
        if (path.isFile() && !(name =~ /__pycache__|\.egg-info/)) {
            digests.add(name + path.bytes.md5())
        }
    }
    return digests.toSorted().join().md5()
}
