"""Reports on a prediction table: an HTML page, and a summary for MultiQC."""
