//! What WebKit lacks or gets wrong on an iPhone.

use objc2::runtime::AnyObject;
use objc2::{MainThreadMarker, msg_send};
use objc2_ui_kit::{
    UIApplication, UINotificationFeedbackGenerator, UINotificationFeedbackType, UIScrollView,
    UIScrollViewContentInsetAdjustmentBehavior, UISelectionFeedbackGenerator,
};
use serde::Deserialize;
use tauri::plugin::{Builder, TauriPlugin};
use tauri::webview::PlatformWebview;
use tauri::{AppHandle, Wry};

/// `PhoneFrame`, in `ui/src/lib/frame.d.ts`.
const FRAME: &str = "window.iosFrame = {
    vibrate: (kind) => void __TAURI_INTERNALS__.invoke('vibrate', { kind }),
    keepScreenOn: (isOn) => void __TAURI_INTERNALS__.invoke('keep_screen_on', { isOn }),
};";

pub fn frame() -> TauriPlugin<Wry> {
    Builder::new("ios-frame")
        .js_init_script(FRAME)
        .on_webview_ready(|page| drop(page.with_webview(fit_to_the_phone)))
        .build()
}

#[allow(unsafe_code)]
fn fit_to_the_phone(page: PlatformWebview) {
    // SAFETY: Tauri runs this on the main thread, and `inner` is its live `WKWebView`.
    let scroller: &UIScrollView = unsafe {
        let view = &*page.inner().cast::<AnyObject>();
        let () = msg_send![view, setAllowsBackForwardNavigationGestures: true];
        msg_send![view, scrollView]
    };
    // The page keeps clear of the notch itself; the automatic insets would add an empty band.
    scroller.setContentInsetAdjustmentBehavior(UIScrollViewContentInsetAdjustmentBehavior::Never);
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    Tap,
    Success,
    Refusal,
}

fn on_main_thread(app: &AppHandle, work: impl FnOnce(MainThreadMarker) + Send + 'static) {
    app.run_on_main_thread(|| MainThreadMarker::new().map_or((), work)).ok();
}

#[tauri::command]
pub fn vibrate(app: AppHandle, kind: Cue) {
    on_main_thread(&app, move |main| {
        let notify = |kind| UINotificationFeedbackGenerator::new(main).notificationOccurred(kind);
        match kind {
            Cue::Tap => UISelectionFeedbackGenerator::new(main).selectionChanged(),
            Cue::Success => notify(UINotificationFeedbackType::Success),
            Cue::Refusal => notify(UINotificationFeedbackType::Error),
        }
    });
}

#[tauri::command]
pub fn keep_screen_on(app: AppHandle, is_on: bool) {
    on_main_thread(&app, move |main| {
        UIApplication::sharedApplication(main).setIdleTimerDisabled(is_on);
    });
}
