//! Follows the desktop's light or dark setting on Linux, where winit reports none.

use std::sync::{Arc, Mutex, PoisonError};

use egui::Theme;

use super::task::Waker;

/// By default it follows nothing.
#[derive(Clone, Default)]
pub struct ColourScheme(Arc<Mutex<Option<Theme>>>);

impl ColourScheme {
    /// Asks the desktop portal on a thread of its own, which then sleeps until the setting changes.
    #[cfg(target_os = "linux")]
    pub fn of_desktop(waker: Waker) -> Self {
        let scheme = Self::default();
        let shared = scheme.clone();
        let report = move |theme| {
            *shared.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(theme);
            waker.wake();
        };
        // A desktop with no portal has no such setting.
        std::thread::spawn(move || futures_lite::future::block_on(portal::follow(report)));
        scheme
    }

    #[cfg(not(target_os = "linux"))]
    pub fn of_desktop(_: Waker) -> Self {
        Self::default()
    }

    pub fn theme(&self) -> Option<Theme> {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(target_os = "linux")]
mod portal {
    use egui::Theme;
    use futures_lite::StreamExt;
    use zbus::zvariant::{OwnedValue, Value};
    use zbus::{Connection, Proxy};

    const NAMESPACE: &str = "org.freedesktop.appearance";
    const KEY: &str = "color-scheme";
    const PREFERS_DARK: u32 = 1;

    pub async fn follow(report: impl Fn(Theme)) -> zbus::Result<()> {
        let (name, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
        let bus = Connection::session().await?;
        let settings = Proxy::new(&bus, name, path, "org.freedesktop.portal.Settings").await?;
        let mut changes = settings
            .receive_signal_with_args("SettingChanged", &[(0, NAMESPACE), (1, KEY)])
            .await?;
        // `ReadOne` has replaced `Read`, but Debian 12 lacks it. A portal may yet start later.
        if let Ok(value) = settings.call::<_, _, OwnedValue>("Read", &(NAMESPACE, KEY)).await {
            report(theme(&value));
        }
        while let Some(change) = changes.next().await {
            let (_, _, value): (String, String, OwnedValue) = change.body().deserialize()?;
            report(theme(&value));
        }
        Ok(())
    }

    /// GNOME calls its light look "no preference".
    fn theme(value: &Value) -> Theme {
        match value {
            Value::Value(inner) => theme(inner),
            Value::U32(PREFERS_DARK) => Theme::Dark,
            _ => Theme::Light,
        }
    }
}
