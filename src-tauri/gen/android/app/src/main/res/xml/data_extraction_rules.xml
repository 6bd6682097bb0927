<?xml version="1.0" encoding="utf-8"?>
<!-- From Android 12: the same files as backup_rules.xml. -->
<data-extraction-rules>
    <cloud-backup>
        <include domain="root" path="saves/mallette.db" />
        <include domain="root" path="saves/mallette.db-journal" />
        <include domain="root" path="preferences.json" />
    </cloud-backup>
    <device-transfer>
        <include domain="root" path="saves/mallette.db" />
        <include domain="root" path="saves/mallette.db-journal" />
        <include domain="root" path="preferences.json" />
    </device-transfer>
</data-extraction-rules>
