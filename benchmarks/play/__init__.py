"""`make bench`: combat exchanges on the real server, measured against a bare floor."""
