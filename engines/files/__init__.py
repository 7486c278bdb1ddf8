"""Everything that is stored: documents, match journals and the library."""
