<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <!-- Only `tauri android dev` needs it, to load the UI from the computer. -->
    <uses-permission android:name="android.permission.INTERNET" />
</manifest>
