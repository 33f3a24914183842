//! Requests and results: the JSON contract.
