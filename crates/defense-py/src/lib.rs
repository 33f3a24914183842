//! The native module of the Python package. Each function gives `{"value": …}` or `{"fault": …}`
//! as JSON, and lets other Python threads run while it works.

#[cfg(feature = "python")]
#[pyo3::pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyfunction]
    fn ask(py: Python<'_>, name: &str, arguments: &str) -> String {
        py.detach(|| defense::ask::outcome(defense::ask::ask(name, arguments)))
    }

    #[pyfunction]
    fn read(py: Python<'_>, name: &str, content: &[u8]) -> String {
        py.detach(|| defense::ask::outcome(defense::ask::read(name, content)))
    }
}
