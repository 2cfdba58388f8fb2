"""CSV, pasted cells, XLSX and ODS as rows of text."""
