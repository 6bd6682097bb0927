//! The window, its plugins and its life cycle. Every request goes unread to `mallette-app`.
//!
//! ```no_run
//! mallette_shell::run();
//! ```

mod backend;
#[cfg(target_os = "ios")]
mod ios;
mod picked;
mod picker;

use std::path::PathBuf;

use mallette_app::Failure;
use mallette_app::platform::Native;
use serde_json::Value;
use tauri::plugin::TauriPlugin;
use tauri::{AppHandle, Manager, Url, Window, WindowEvent, Wry};

use backend::Backend;
use picked::PickedFiles;

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    #[cfg(target_os = "linux")]
    if ["DISPLAY", "WAYLAND_DISPLAY"]
        .map(std::env::var_os)
        .iter()
        .flatten()
        .all(|name| name.is_empty())
    {
        give_up(
            "aucun écran ; mallette-cli joue dans le terminal",
            "no display; mallette-cli plays in the terminal",
        );
    }

    let builder = tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(stay_in_the_app());
    #[cfg(desktop)]
    let builder = builder.plugin(remember_size());
    #[cfg(target_os = "ios")]
    let builder = builder.plugin(ios::frame());

    let outcome = builder
        .manage(Backend::default())
        .on_window_event(suspend_on_leaving)
        .setup(|app| {
            app.manage(PickedFiles::new(app.handle().clone()));
            Ok(())
        })
        .invoke_handler(tauri::generate_handler![
            request,
            picker::pick_file,
            picker::pick_destination,
            #[cfg(target_os = "ios")]
            ios::vibrate,
            #[cfg(target_os = "ios")]
            ios::keep_screen_on,
        ])
        .run(tauri::generate_context!());
    if let Err(cause) = outcome {
        give_up(&cause.to_string(), &cause.to_string());
    }
}

/// Answers on a worker thread, so that a slow disk or a bot never freezes the window.
#[tauri::command]
async fn request(app: AppHandle, request: Value) -> tauri::Result<Value> {
    let answer = move || app.state::<Backend>().answer(request, || platform(&app));
    tauri::async_runtime::spawn_blocking(answer).await
}

fn platform(app: &AppHandle) -> Result<Native, Failure> {
    Ok(Native::new(&data_folder(app)?).with_files(app.state::<PickedFiles>().inner().clone()))
}

fn data_folder(app: &AppHandle) -> Result<PathBuf, Failure> {
    let folder = if cfg!(mobile) {
        // Android's backup rules name this folder.
        app.path().app_data_dir().map(|root| root.join("saves")).map_err(|cause| cause.to_string())
    } else {
        mallette_app::default_data_dir()
            .ok_or_else(|| "no home folder: set MALLETTE_DATA_DIR".into())
    };
    folder.map_err(|detail| Failure::Internal { detail })
}

fn suspend_on_leaving(window: &Window, event: &WindowEvent) {
    match event {
        WindowEvent::CloseRequested { .. } => window.state::<Backend>().suspend(),
        #[cfg(mobile)]
        WindowEvent::Suspended => {
            window.state::<Backend>().suspend();
            // A call or the app switcher can leave the page "visible", so it has to be told.
            for page in window.webviews() {
                let _ = page.eval("window.dispatchEvent(new Event('suspend'))");
            }
        }
        _ => {}
    }
}

/// A content security policy does not stop a link from taking the window elsewhere; this does.
fn stay_in_the_app() -> TauriPlugin<Wry> {
    tauri::plugin::Builder::new("stay-in-the-app")
        .on_navigation(|_, url| tauri::is_dev() || is_own_page(url))
        .build()
}

fn is_own_page(url: &Url) -> bool {
    matches!(
        (url.scheme(), url.host_str()),
        ("tauri", Some("localhost")) | ("http", Some("tauri.localhost"))
    )
}

#[cfg(desktop)]
fn remember_size() -> TauriPlugin<Wry> {
    use tauri_plugin_window_state::{Builder, StateFlags};
    Builder::new().with_state_flags(StateFlags::SIZE | StateFlags::MAXIMIZED).build()
}

fn give_up(in_french: &str, in_english: &str) -> ! {
    eprintln!("Mallette ne peut pas ouvrir sa fenêtre : {in_french}");
    eprintln!("Mallette cannot open its window: {in_english}");
    std::process::exit(1);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_goes_to_its_own_pages_only() {
        let allowed = |address| is_own_page(&Url::parse(address).unwrap());
        assert!(allowed("tauri://localhost/#/game/3"));
        assert!(allowed("http://tauri.localhost/"));
        assert!(!allowed("https://example.org/"));
        assert!(!allowed("file:///home/anna/partie.gcg"));
    }
}
