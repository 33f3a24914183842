//! Work that is shared among the cores with the feature `parallel`. Its results are the same without.

/// The result of `work` for each item, in order.
pub(crate) fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync + Send) -> Vec<R> {
    #[cfg(feature = "parallel")]
    let items = rayon::iter::IntoParallelIterator::into_par_iter(items);
    #[cfg(not(feature = "parallel"))]
    let items = items.iter();
    #[cfg(feature = "parallel")]
    use rayon::iter::ParallelIterator;
    items.map(work).collect()
}
