// Help and checks for the params, both read from nextflow_schema.json.

def schemaGroups() {
    return new groovy.json.JsonSlurper().parseText(file("${moduleDir}/../nextflow_schema.json").text)['$defs'].values()
}

def helpText() {
    def groups = schemaGroups().collect { group ->
        def lines = group['properties'].collect { name, rule ->
            "  --${name.padRight(16)} ${rule.description}${rule['default'] ? " [${rule['default']}]" : ''}"
        }
        "${group.title}\n${lines.join('\n')}"
    }
    return """\
        Predict: nextflow run . --input proteins.fasta [-profile PROFILE,...]
        Train:   nextflow run . --uniprot download.txt.gz --ptm sulfotyrosine --method context,psdp

        Profiles: test, conda, docker, podman, apptainer, singularity, slurm

        """.stripIndent() + groups.join('\n\n')
}

// The params in their proper types, or an error for the first that is wrong. The command line gives only strings.
def checkedParams(given) {
    def rules = schemaGroups().collectEntries { group -> group['properties'] }
    def mistyped = workflow.commandLine.findAll(/(?<= --)[\w-]+/).find { name -> !rules.containsKey(name) }
    require(!mistyped, "There is no param --${mistyped}; --help lists them")
    // A cluster's shared config file may set params for other pipelines.
    (given.keySet() - rules.keySet()).each { name -> log.warn("Ignoring the unknown param '${name}'") }
    def options = rules.collectEntries { name, rule -> [name, typed(name, given[name], rule)] }
    checkTogether(options)
    return options
}

def typed(name, value, rule) {
    if (value == null) {
        return null
    }
    def text = value.toString()
    if (rule.type == 'boolean') {
        require(text in ['true', 'false'], "--${name} is true or false, not '${text}'")
        return text == 'true'
    }
    require(text != 'true' && text != '', "--${name} needs a value")
    if (rule.type == 'string') {
        def allowed = rule['enum'] ? text in rule['enum'] : text ==~ (rule.pattern ?: '(?s).*')
        require(allowed, "--${name} cannot be '${text}'. ${rule.description}")
        return text
    }
    def whole = rule.type == 'integer'
    def number = text ==~ (whole ? /\d+/ : /\d*\.?\d+([eE]-?\d+)?/) ? text.toBigDecimal() : null
    def above = rule.exclusiveMinimum == null ? number >= rule.minimum : number > rule.exclusiveMinimum
    def from = rule.exclusiveMinimum == null ? "of ${rule.minimum} or more" : "above ${rule.exclusiveMinimum}"
    def to = rule.maximum ? " and at most ${rule.maximum}" : ''
    require(
        above && (rule.maximum == null || number <= rule.maximum),
        "--${name} is a ${whole ? 'whole ' : ''}number ${from}${to}, not '${text}'"
    )
    return number
}

def checkTogether(options) {
    def training = options.uniprot || options.sites || options.train_fasta
    def methods = listed(options.method) ?: ['context']
    require(
        options.input || training,
        'Give --input to predict, or --uniprot or --train_fasta with --sites to train; see --help'
    )
    require(!options.model || !options.method, '--model brings its own method: leave out --method')
    require(
        !options.stepwise || !(training || options.model || options.explain),
        '--stepwise uses the shipped models, without --explain'
    )
    require(
        methods == ['context'] || !(options.assume_secreted || options.explain),
        '--assume_secreted and --explain need --method context'
    )
    if (training) {
        require(
            options.uniprot ? !options.sites && !options.train_fasta : options.sites && options.train_fasta,
            'To train, give either --uniprot, or both --train_fasta and --sites'
        )
        require(options.ptm, 'To train, name the PTMs with --ptm')
        require(!options.model, '--input is scored by the models that this run trains: leave out --model')
        require(!options.max_fpr || options.background, '--max_fpr needs a model trained with --background')
    }
    else {
        def idle = ['ptm_file', 'background', 'groups'].find { name -> options[name] }
        require(!idle, "--${idle} is for training, with --uniprot or --sites")
        require(methods.size() == 1, 'Prediction takes one --method')
        require(
            !options.max_fpr || methods == ['context'],
            '--max_fpr needs --method context, or a model trained with --background'
        )
    }
}

def checkContainer(engine, image, folders) {
    def odd = folders.find { folder -> folder.toString() =~ /[\s()&;,:'"]/ }
    require(
        !engine || !odd,
        "Nextflow cannot start containers from ${odd}: use a folder without spaces or punctuation in its path"
    )
    if (engine in ['apptainer', 'singularity'] && !(image instanceof Map) && !image.contains('://')) {
        require(
            file(image).exists(),
            "There is no image ${image}: build it as docs/containers.md says, or name yours with --container"
        )
    }
}

// The PTMs that --ptm names, or all that the YAML files define.
def chosenPtms(ptm, yamls) {
    def defined = yamls.collectMany { yaml -> ptmNames(yaml) }
    def unknown = listed(ptm).find { name -> !(name in defined) }
    require(!unknown, "--ptm: '${unknown}' is none of ${defined.join(', ')}")
    return listed(ptm) ?: defined
}

def ptmNames(yaml) {
    try {
        def definitions = yaml.withInputStream { stream -> new org.yaml.snakeyaml.Yaml().load(stream) }
        return definitions.keySet().collect { name -> "${name}".toLowerCase() }
    }
    catch (Exception _invalid) {
        error("${yaml.name}: write each PTM as YAML, with a name and a colon, then 'residue: S' indented below")
    }
}

def listed(text) {
    return text ? text.toLowerCase().tokenize(',').unique() : []
}

def require(condition, message) {
    if (!condition) {
        error(message)
    }
}
