"""Two import paths from version 0.2.0 that students' notebooks may contain. Add nothing here."""
