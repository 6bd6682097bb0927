//! The system's file picker. It has no filter: Android would grey out `.gcg` and `.pgn` files.

use std::fs::File;
use std::io;
use std::path::PathBuf;

use serde::Serialize;
use tauri::async_runtime::spawn_blocking;
use tauri::{AppHandle, Manager};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use crate::picked::{PickedFiles, System, Use};

impl System for AppHandle {
    fn open(&self, file: FilePath, options: OpenOptions) -> io::Result<File> {
        self.fs().open(file, options)
    }

    fn scratch_folder(&self) -> io::Result<PathBuf> {
        let folder = self.path().app_cache_dir().map_err(io::Error::other)?;
        std::fs::create_dir_all(&folder).map(|()| folder)
    }
}

#[derive(Serialize)]
pub struct PickedFile {
    address: String,
    name: String,
}

#[tauri::command]
pub async fn pick_file(app: AppHandle) -> tauri::Result<Option<PickedFile>> {
    spawn_blocking(move || {
        let file = app.dialog().file().blocking_pick_file()?;
        let address = app.state::<PickedFiles>().admit(file, Use::Reading);
        Some(PickedFile { name: app.path().file_name(&address).unwrap_or_default(), address })
    })
    .await
}

#[tauri::command]
pub async fn pick_destination(app: AppHandle, name: String) -> tauri::Result<Option<String>> {
    spawn_blocking(move || {
        let file = app.dialog().file().set_file_name(name).blocking_save_file()?;
        Some(app.state::<PickedFiles>().admit(file, Use::Writing))
    })
    .await
}
