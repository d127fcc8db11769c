//! Works around graphics drivers, glibc and WebKit, which read their settings from the environment.
#![expect(
    unsafe_code,
    reason = "a second start with the variables set would slow a launch by a tenth"
)]

use std::{env, path::Path};

/// Otherwise each thread that ever decoded a picture keeps the memory that it used. Each has
/// glibc's variable, and its `mallopt` parameter.
#[cfg(target_env = "gnu")]
const ALLOCATOR: [(&str, libc::c_int, libc::c_int); 2] = [
    ("MALLOC_MMAP_THRESHOLD_", libc::M_MMAP_THRESHOLD, 128 << 10),
    ("MALLOC_ARENA_MAX", libc::M_ARENA_MAX, 1),
];

/// WebKitGTK signals the page's thread whenever it has compiled a wasm function, and a signal can
/// overwrite the stack of its interpreter. So the page waits for the quick compiler, and does
/// without the slow one. It compiles only what is often used, or that wait would slow a launch.
const WEBKIT_COMPILER: [(&str, &str); 3] = [
    ("JSC_useConcurrentJIT", "0"),
    ("JSC_useOMGJIT", "0"),
    ("JSC_thresholdForBBQOptimizeAfterWarmUp", "3000"),
];

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// The toolkit would panic without one.
pub fn check_display() -> Result<(), &'static str> {
    let has_display = is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
    has_display
        .then_some(())
        .ok_or("there is no display to open a window on; custom-puzzle-cli works without one")
}

/// Sets what the user has not. It must be the first thing that `main` does.
pub fn set_environment() {
    #[cfg(target_env = "gnu")]
    for (variable, parameter, value) in ALLOCATOR.into_iter().filter(|it| !is_set(it.0)) {
        // SAFETY: there is no other thread yet. The variable reaches only WebKit's processes.
        unsafe {
            libc::mallopt(parameter, value);
            env::set_var(variable, value.to_string());
        }
    }
    let graphics = graphics_switches(is_set("WAYLAND_DISPLAY"), |path| Path::new(path).exists());
    let wanted = graphics.iter().copied().chain(WEBKIT_COMPILER);
    for (variable, value) in wanted.filter(|(variable, _)| !is_set(variable)) {
        // SAFETY: there is no other thread yet.
        unsafe { env::set_var(variable, value) };
    }
}

/// The variables, with their values, that this computer's graphics driver needs.
fn graphics_switches(
    wayland: bool,
    exists: impl Fn(&str) -> bool,
) -> &'static [(&'static str, &'static str)] {
    const NVIDIA: &str = "/proc/driver/nvidia";
    // The others are most drivers, Arm's own, and Linux under Windows.
    if ![NVIDIA, "/dev/dri/renderD128", "/dev/mali0", "/dev/dxg"].into_iter().any(&exists) {
        // Mesa then emulates a GPU. In 22.3 its threads race, and painting through it keeps
        // hundreds of megabytes of textures.
        return &[("LP_NUM_THREADS", "0"), ("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1")];
    }
    if wayland && exists(NVIDIA) { &[("__NV_DISABLE_EXPLICIT_SYNC", "1")] } else { &[] }
}

#[test]
fn only_nvidia_on_wayland_and_a_missing_gpu_need_a_switch() {
    let switches = |wayland, device: &str| graphics_switches(wayland, |path| path.contains(device));
    assert!(switches(true, "renderD").is_empty() && switches(false, "nvidia").is_empty());
    assert_eq!(switches(true, "nvidia"), [("__NV_DISABLE_EXPLICIT_SYNC", "1")]);
    assert_eq!(
        switches(false, "nothing"),
        [("LP_NUM_THREADS", "0"), ("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1")]
    );
}
