<?xml version="1.0" encoding="utf-8"?>
<!-- Up to Android 11. Tauri's data folder is the app's root, which the WebView's caches share. -->
<full-backup-content>
    <!-- Not the copies beside the database: Android backs nothing up past 25 MB. -->
    <include domain="root" path="saves/mallette.db" />
    <include domain="root" path="saves/mallette.db-journal" />
    <include domain="root" path="preferences.json" />
</full-backup-content>
