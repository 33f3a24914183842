//! Work shared among all cores, with its results in the order of its jobs.

use std::num::NonZero;
use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;

/// How many jobs of weight 1 may be under way for each core, so that none waits for the writer.
const JOBS_PER_CORE: usize = 4;

type Job<J, R> = (J, SyncSender<R>);

/// Gives the result of `work` for each job, as soon as it and those before it are done.
///
/// Jobs are drawn no faster than results are taken, which bounds memory: a job counts for
/// `weight` others. Each thread has a clone of `work`. The threads are not joined, since the one
/// that draws jobs may be waiting on input that nobody needs any more.
pub fn map_in_order<J: Send + 'static, R: Send + 'static>(
    jobs: impl Iterator<Item = J> + Send + 'static,
    weight: fn(&J) -> usize,
    work: impl FnMut(J) -> R + Clone + Send + 'static,
) -> impl Iterator<Item = R> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let (to_workers, queue) = channel::<Job<J, R>>();
    let queue = Arc::new(Mutex::new(queue));
    for _ in 0..cores {
        let (queue, mut work) = (Arc::clone(&queue), work.clone());
        thread::spawn(move || {
            while let Some((job, reply)) = queue.lock().ok().and_then(|queue| queue.recv().ok()) {
                let _ = reply.send(work(job));
            }
        });
    }
    let (to_caller, replies) = sync_channel::<Option<Receiver<R>>>(JOBS_PER_CORE * cores);
    thread::spawn(move || -> Option<()> {
        for job in jobs {
            let ((reply, awaited), weight) = (sync_channel(1), weight(&job));
            to_workers.send((job, reply)).ok()?;
            to_caller.send(Some(awaited)).ok()?;
            (1..weight).try_for_each(|_| to_caller.send(None)).ok()?;
        }
        Some(())
    });
    replies.into_iter().flatten().map(|awaited| awaited.recv().expect("a worker thread panicked"))
}
