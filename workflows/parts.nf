// Collects [part, table, summary] into [sample, tables, summaries], sorted by the parts' IDs.
// Each part names its sample and how many parts that has, so no sample waits for another.
def inOrder(parts) {
    return parts
        .map { part, table, summary -> [groupKey(part.sample, part.of), [id: part.id, table: table, summary: summary]] }
        .groupTuple()
        .map { key, rows ->
            def sorted = rows.toSorted { row -> row.id }
            [key.getGroupTarget(), sorted.collect { row -> row.table }, sorted.collect { row -> row.summary }.findAll()]
        }
}
