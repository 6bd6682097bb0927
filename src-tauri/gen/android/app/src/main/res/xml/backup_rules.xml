<?xml version="1.0" encoding="utf-8"?>
<!-- Up to Android 11. Tauri's data folder is the app's root, which the WebView's caches share. -->
<full-backup-content>
    <include domain="root" path="saves" />
    <include domain="root" path="preferences.json" />
</full-backup-content>
