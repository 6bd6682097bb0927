<resources xmlns:tools="http://schemas.android.com/tools">
    <!-- All that shows before the page does is the colour of the page. -->
    <style name="Theme.Mallette" parent="Theme.Material3.DayNight.NoActionBar">
        <item name="android:windowBackground">@color/paper</item>
        <item name="android:colorBackground">@color/paper</item>
        <item name="android:statusBarColor">@color/paper</item>
        <item name="android:windowSplashScreenBackground" tools:targetApi="31">@color/paper</item>
    </style>
</resources>
