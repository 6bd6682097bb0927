package org.mallette.games

import android.app.UiModeManager
import android.content.Intent
import android.content.res.Configuration
import android.graphics.Color
import android.graphics.drawable.ColorDrawable
import android.os.Build
import android.os.Bundle
import android.view.HapticFeedbackConstants
import android.view.View
import android.webkit.JavascriptInterface
import android.webkit.WebView
import androidx.activity.OnBackPressedCallback
import androidx.activity.SystemBarStyle
import androidx.activity.enableEdgeToEdge
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import java.io.File
import kotlin.math.roundToInt

class MainActivity : TauriActivity() {
  private var page: WebView? = null

  // WebView.goBack() skips entries added without a tap, such as a sheet that opened by itself.
  private val back = object : OnBackPressedCallback(false) {
    override fun handleOnBackPressed() {
      page?.evaluateJavascript("history.back()", null)
    }
  }

  override fun onCreate(savedInstanceState: Bundle?) {
    enableEdgeToEdge()
    super.onCreate(savedInstanceState)
    keepClearOfBars()
    // The picture in the list of recent apps would show a rack to the next player.
    if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.TIRAMISU) setRecentsScreenshotEnabled(false)
  }

  override fun onWebViewCreate(webView: WebView) {
    page = webView
    webView.setBackgroundColor(getColor(R.color.paper))
    webView.overScrollMode = View.OVER_SCROLL_NEVER
    webView.addJavascriptInterface(Frame(), "androidFrame")
    onBackPressedDispatcher.addCallback(this, back)
    sizeText(resources.configuration)
  }

  override fun onConfigurationChanged(newConfig: Configuration) {
    super.onConfigurationChanged(newConfig)
    sizeText(newConfig)
    // Not every WebView tells its page that the system's theme has changed.
    page?.evaluateJavascript("dispatchEvent(new Event('systemtheme'))", null)
  }

  override fun onWebViewHistoryChanged(webView: WebView) {
    super.onWebViewHistoryChanged(webView)
    back.isEnabled = webView.copyBackForwardList().currentIndex > 0
  }

  /**
   * The system's text size scales `rem` alone, as in a browser. A WebView would otherwise zoom the
   * letters of the boards too, and raise the values on small tiles to 8 pixels.
   */
  private fun sizeText(configuration: Configuration) {
    val settings = page?.settings ?: return
    settings.textZoom = 100
    settings.defaultFontSize = (16 * configuration.fontScale).roundToInt()
    settings.minimumFontSize = 1
    settings.minimumLogicalFontSize = 6
  }

  /** Before WebView 140 the page is not told of bars, notch or keyboard, so it ends where they begin. */
  private fun keepClearOfBars() {
    val obstacles = WindowInsetsCompat.Type.systemBars() or
      WindowInsetsCompat.Type.displayCutout() or
      WindowInsetsCompat.Type.ime()
    ViewCompat.setOnApplyWindowInsetsListener(findViewById<View>(android.R.id.content)) { content, insets ->
      val taken = insets.getInsets(obstacles)
      content.setPadding(taken.left, taken.top, taken.right, taken.bottom)
      WindowInsetsCompat.CONSUMED
    }
  }

  private fun paintBars(dark: Boolean) {
    val paper = getColor(if (dark) R.color.paper_dark else R.color.paper_light)
    window.setBackgroundDrawable(ColorDrawable(paper))
    page?.setBackgroundColor(paper)
    val bars =
      if (dark) SystemBarStyle.dark(Color.TRANSPARENT)
      else SystemBarStyle.light(Color.TRANSPARENT, Color.BLACK)
    enableEdgeToEdge(bars, bars)
  }

  /** From Android 12, the next launch screen can take the theme chosen in the app. */
  private fun rememberTheme(choice: String) {
    if (Build.VERSION.SDK_INT < Build.VERSION_CODES.S) return
    val mode = when (choice) {
      "dark" -> UiModeManager.MODE_NIGHT_YES
      "light" -> UiModeManager.MODE_NIGHT_NO
      else -> UiModeManager.MODE_NIGHT_AUTO
    }
    getSystemService(UiModeManager::class.java)?.setApplicationNightMode(mode)
  }

  /** `window.androidFrame` in the page. */
  inner class Frame {
    @JavascriptInterface
    fun setTheme(choice: String, dark: Boolean) {
      runOnUiThread {
        paintBars(dark)
        rememberTheme(choice)
      }
    }

    @JavascriptInterface
    fun isSystemDark(): Boolean {
      val night = resources.configuration.uiMode and Configuration.UI_MODE_NIGHT_MASK
      return night == Configuration.UI_MODE_NIGHT_YES
    }

    /** Past 25 MB, Android stops backing an app up and tells nobody. */
    @JavascriptInterface
    fun isTooLargeForBackup(): Boolean = File(dataDir, "saves/mallette.db").length() > 25_000_000

    /** A WebView has no `navigator.share`. */
    @JavascriptInterface
    fun share(text: String) {
      val send = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text)
      runOnUiThread { startActivity(Intent.createChooser(send, null)) }
    }

    /** Unlike a wake lock, this needs no permission, and ends when the app leaves the screen. */
    @JavascriptInterface
    fun keepScreenOn(isOn: Boolean) {
      runOnUiThread { page?.keepScreenOn = isOn }
    }

    /** The system's touch feedback, which unlike the vibrator needs no permission. */
    @JavascriptInterface
    fun vibrate(kind: String) {
      val feedback = when {
        kind == "tap" -> HapticFeedbackConstants.KEYBOARD_TAP
        Build.VERSION.SDK_INT < Build.VERSION_CODES.R -> HapticFeedbackConstants.LONG_PRESS
        kind == "success" -> HapticFeedbackConstants.CONFIRM
        else -> HapticFeedbackConstants.REJECT
      }
      runOnUiThread { page?.performHapticFeedback(feedback) }
    }
  }
}
