//! Keeps a stream open to the default sound device, through whatever happens to it.
//!
//! `bevy_audio` fixes a buffer of 46 ms, and never opens a device twice.

use std::error::Error;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, FromSample, SampleFormat, SizedSample, StreamConfig, SupportedBufferSize};

use crate::audio::{Feed, Speaker};
use crate::synth::SampleRate;

/// Seconds of sound in each of the device's two buffers. A machine that keeps running dry moves up.
const BUFFERS: [f32; 4] = [0.0107, 0.016, 0.024, 0.046];
/// A stream that breaks sooner than this, twice in a row, is taken to have run dry.
const TOO_SOON: Duration = Duration::from_secs(20);
/// A stream can also die without a word. It is given up once it has asked for nothing for this long.
const STALLED: Duration = Duration::from_millis(500);
const FIRST_RETRY: Duration = Duration::from_millis(25);
const SLOWEST_RETRY: Duration = Duration::from_secs(1);

type Shared = Arc<Mutex<Feed>>;

pub(super) fn plugin(app: &mut App) {
    let (speaker, feed) = Speaker::connected();
    app.insert_resource(speaker);
    // Nothing waits for this thread, so no device can hold up a frame or quitting.
    thread::spawn(move || keep_playing(&Arc::new(Mutex::new(feed))));
}

fn keep_playing(feed: &Shared) {
    let (mut early_breaks, mut retry) = (0_usize, FIRST_RETRY);
    loop {
        let opened = Instant::now();
        let buffer = BUFFERS[early_breaks.saturating_sub(1).min(BUFFERS.len() - 1)];
        match play_until_it_breaks(feed, buffer) {
            Ok(()) if opened.elapsed() < TOO_SOON => early_breaks += 1,
            Ok(()) => {}
            Err(error) => {
                trace!("no sound: {error}");
                early_breaks = 0;
            }
        }
        let has_played = opened.elapsed() > SLOWEST_RETRY;
        retry = if has_played { FIRST_RETRY } else { SLOWEST_RETRY.min(2 * retry) };
        thread::sleep(retry);
    }
}

fn play_until_it_breaks(feed: &Shared, buffer_seconds: f32) -> Result<(), Box<dyn Error>> {
    hush_alsa();
    lock(feed).catch_up();
    let device = cpal::default_host().default_output_device().ok_or("there is no device")?;
    let offered = device.default_output_config()?;
    let rate = SampleRate(offered.sample_rate());
    let buffer_size = match *offered.buffer_size() {
        SupportedBufferSize::Range { min, max } => {
            BufferSize::Fixed(((buffer_seconds * rate.hertz()) as u32).max(min).min(max))
        }
        SupportedBufferSize::Unknown => BufferSize::Default,
    };
    let config = StreamConfig { buffer_size, ..offered.config() };
    lock(feed).tune_to(rate);

    let (broke, breaks) = mpsc::channel();
    let build = match offered.sample_format() {
        SampleFormat::I16 => build::<i16>,
        SampleFormat::U16 => build::<u16>,
        SampleFormat::I24 => build::<cpal::I24>,
        SampleFormat::I32 => build::<i32>,
        _ => build::<f32>,
    };
    let has_asked = Arc::new(AtomicBool::new(true));
    let stream = build(&device, config, feed.clone(), has_asked.clone(), broke)?;
    stream.play()?;
    debug!("sound at {} Hz, {buffer_size:?}", rate.0);
    let mut waits = std::iter::from_fn(|| {
        has_asked.swap(false, Ordering::Relaxed).then(|| breaks.recv_timeout(STALLED))
    });
    let error = waits.find_map(Result::ok);
    // Dropping waits for the stream's own thread, which a lost device can trap for good.
    thread::spawn(move || drop(stream));
    debug!("the sound broke off: {}", error.ok_or("the stream has stalled")?);
    Ok(())
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: StreamConfig,
    feed: Shared,
    has_asked: Arc<AtomicBool>,
    broke: mpsc::Sender<cpal::Error>,
) -> Result<cpal::Stream, cpal::Error> {
    let (channels, mut frames) = (usize::from(config.channels), Vec::new());
    let fill = move |output: &mut [T], _: &cpal::OutputCallbackInfo| {
        has_asked.store(true, Ordering::Relaxed);
        if frames.is_empty() {
            hush_alsa();
        }
        frames.resize(output.len() / channels, [0.0; 2]);
        lock(&feed).fill(&mut frames, Instant::now());
        for (speakers, &[left, right]) in output.chunks_mut(channels).zip(&frames) {
            let samples = if channels == 1 { [(left + right) / 2.0; 2] } else { [left, right] };
            speakers
                .iter_mut()
                .zip(samples)
                .for_each(|(out, sample)| *out = T::from_sample(sample));
        }
    };
    let mut rest = Duration::from_millis(5);
    let report = move |error| {
        broke.send(error).ok();
        // On ALSA, `cpal` meets the same error again at once, for ever.
        thread::sleep(rest);
        rest = rest.saturating_mul(2);
    };
    device.build_output_stream(config, fill, report, None)
}

fn lock(feed: &Shared) -> MutexGuard<'_, Feed> {
    feed.lock().unwrap_or_else(PoisonError::into_inner)
}

/// With no sound card, ALSA would print a screenful on each try. Each thread has its own handler.
fn hush_alsa() {
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();
}
