// The files that params name: single files, globs and sample sheets.

// One existing file. Nextflow leaves some characters of a file's name to the shell, so these are refused.
def usable(path, origin) {
    if (!path.isFile()) {
        error("${origin}: there is no file ${path}")
    }
    if ("${path} ${path.toRealPath()}" =~ /[$*?\[\]{}\p{Cntrl}]/) {
        error("${origin}: rename ${path}, as Nextflow cannot pass on a name with \$ * ? [ ] { } or a line break")
    }
    return path
}

// The file that a param names, or [] if the param is not set.
def optionalFile(name, origin) {
    return name ? usable(file(name, glob: false), origin) : []
}

// The files that a name or a glob matches, sorted; [] if the param is not set.
def matchingFiles(pattern, origin) {
    if (!pattern) {
        return []
    }
    def paths = file(pattern, glob: false).exists() ? [file(pattern, glob: false)] : files(pattern)
    if (!paths) {
        error("${origin}: no file matches ${pattern}")
    }
    return paths.toSorted().collect { path -> usable(path, origin) }
}

// [name, fasta] for each sample of --input.
def readSamples(input) {
    def samples = matchingFiles(input, '--input')
        .collectMany { path -> isSheet(path) ? readSheet(path) : [[stem(path), path]] }
        .collect { name, fasta -> [safeName(name), fasta] }
    def twins = samples.groupBy { name, _fasta -> name.toLowerCase() }.values().find { group -> group.size() > 1 }
    if (twins) {
        def both = "${twins[0][1]} and ${twins[1][1]}"
        error("--input: ${both} are both named '${twins[0][0]}'; give each its own name in a sample sheet")
    }
    return samples
}

// A sample's name becomes part of file names and commands.
def safeName(name) {
    def plain = java.text.Normalizer.normalize(name, java.text.Normalizer.Form.NFD).replaceAll(/\p{M}/, '')
    def safe = plain.replaceAll(/[^\w.-]+/, '_').replaceAll(/^[_.-]+|_$/, '') ?: 'sample'
    if (safe != name) {
        log.warn("The results of '${name}' are named ${safe}")
    }
    return safe
}

def stem(path) {
    return path.name.replaceAll(/\.(gz|bz2|xz)$/, '').replaceAll(/\.[A-Za-z]+$/, '')
}

// Spreadsheets save tab-separated text as .txt, and so do people their FASTA: a sheet names its columns before any '>'.
def isSheet(path) {
    def extension = path.extension.toLowerCase()
    if (extension in ['xlsx', 'xls', 'ods', 'numbers']) {
        error("--input: save ${path.name} as CSV")
    }
    if (extension == 'txt' && path.size() < 10000000) {
        return path.getText('ISO-8859-1').replace('\000', '') =~ /(?i)^[^>]*fasta/ as Boolean
    }
    return extension in ['csv', 'tsv']
}

// [name, fasta] for each row. Paths are relative to the sheet; rows above the header, and empty ones, are skipped.
def readSheet(sheet) {
    def text = new String(sheet.bytes, sheet.getText('ISO-8859-1') =~ /^[\xfe\xff]{2}/ ? 'UTF-16' : 'UTF-8')
    def lines = text
        .replace('\ufeff', '')
        .replaceAll(/(?m)(?<=^|[,;\t])(?:"[^"]*")+/) { cell -> cell.replaceAll(/[\r\n]+/, ' ') }
        .readLines()
    def isHeader = { cells -> cells.collect { cell -> cell.toLowerCase() }.containsAll(['sample', 'fasta']) }
    def rows = [',', ';', '\t']
        .collect { separator -> lines.collect { line -> cellsOf(line, separator) } }
        .find { table -> table.any(isHeader) }
    if (!rows) {
        error("${sheet.name}: a sample sheet needs a header with the columns 'sample' and 'fasta'")
    }
    def first = rows.findIndexOf(isHeader)
    def header = rows[first].collect { cell -> cell.toLowerCase() }
    def samples = (0..<rows.size())
        .findAll { index -> index > first && rows[index].any() }
        .collect { index ->
            def place = "${sheet.name}, row ${index + 1}"
            def name = rows[index][header.indexOf('sample')]
            def fasta = rows[index][header.indexOf('fasta')]
            if (!name || !fasta) {
                error("${place}: fill in both 'sample' and 'fasta'")
            }
            [name, usable(fasta.contains('://') ? file(fasta, glob: false) : sheet.resolveSibling(fasta), place)]
        }
    if (!samples) {
        error("${sheet.name}: the sample sheet lists no sample")
    }
    return samples
}

// Splits at each separator that stands outside quotes.
def cellsOf(line, separator) {
    return line
        .split("${separator}(?=(?:[^\"]*\"[^\"]*\")*[^\"]*\$)")
        .collect { cell -> cell.trim().replaceAll(/^"(.*)"$/, '$1').replace('""', '"').trim() }
}
