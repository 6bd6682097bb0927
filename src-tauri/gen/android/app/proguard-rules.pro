# The page calls these by name.
-keepclassmembers class org.mallette.games.** {
  @android.webkit.JavascriptInterface <methods>;
}
