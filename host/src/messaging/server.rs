//! The request loop. It answers one request at a time, in order, until its input ends.

use std::io::{self, BufRead, Write};

use mayutsuba_installer::{own_command, own_program};
use serde_json::Value;

use super::{
    Envelope, ErrorCode, Failure, PROTOCOL, Reply, Request, StoreControl, StoreStatus,
    frame::{self, Frame, MAX_REPLY_BYTES, MAX_REQUEST_BYTES},
    request,
};
use crate::{
    analysis::{AnalysisError, Analyst, Page},
    page::{self, Unreadable},
    store::{Store, StoreError},
};

/// Of one store, in a reply.
pub(super) const MAX_SOURCES: usize = 100;

pub struct Server<Open> {
    open: Open,
    analyst: Option<Analyst>,
    control: Option<StoreControl>,
}

impl<Open: FnMut() -> Result<Store, StoreError>> Server<Open> {
    /// `open` is called at the first request, and again when the store has been replaced or
    /// has shown damage.
    pub fn new(open: Open) -> Self {
        Self { open, analyst: None, control: None }
    }

    /// Without a control, the requests about stores are refused.
    pub fn with_control(self, control: Option<StoreControl>) -> Self {
        Self { control, ..self }
    }

    pub fn serve(&mut self, input: &mut impl BufRead, output: &mut impl Write) -> io::Result<()> {
        while let Some(frame) = frame::read(input)? {
            match frame {
                Frame::Body(body) => {
                    let (id, request) = request::parse(&body);
                    let reply = request.and_then(|request| self.answer(request));
                    send(output, id, reply.unwrap_or_else(Reply::Error))?;
                }
                Frame::TooLarge(length) => {
                    send(output, Value::Null, too_large("request", MAX_REQUEST_BYTES as usize))?;
                    frame::skip(input, length)?;
                }
            }
        }
        Ok(())
    }

    fn answer(&mut self, request: Request) -> Result<Reply, Failure> {
        Ok(match request {
            Request::Hello => self.hello(),
            Request::Relate { query, nouns, method } => Reply::Relations(
                self.ask(|analyst| analyst.relate(&query, &nouns, method.unwrap_or_default()))?,
            ),
            Request::Score { query, blocks, method, followed, url } => {
                let method = method.unwrap_or_default();
                let page = Page { blocks: &blocks, url: url.as_deref(), followed };
                let report = self.ask(|analyst| analyst.score(&query, page, method))?;
                Reply::Report(report.into())
            }
            Request::ScoreHtml { query, html, charset, url } => {
                let markup = request::markup(&html, charset.as_deref())?;
                match page::unopened(&markup).map_err(Unreadable::from)? {
                    Ok(blocks) => self.answer(Request::Score {
                        query,
                        blocks,
                        method: None,
                        followed: false,
                        url,
                    })?,
                    Err(kind) => Reply::Interstitial { kind },
                }
            }
            Request::ListStores => self.list_after(|_| Ok(()))?,
            Request::UseStore { name } => self.list_after(|control| control.choose(&name))?,
            Request::FetchStore => self.list_after(StoreControl::fetch)?,
            Request::CancelFetch => self.list_after(|control| {
                control.cancel();
                Ok(())
            })?,
        })
    }

    fn list_after(
        &mut self,
        change: impl FnOnce(&mut StoreControl) -> Result<(), Failure>,
    ) -> Result<Reply, Failure> {
        let refusal = || Failure::unavailable("this host does not use a data folder's stores");
        let control = self.control.as_mut().ok_or_else(refusal)?;
        change(control)?;
        Ok(Reply::Stores(control.list()))
    }

    fn hello(&mut self) -> Reply {
        let status = self.ask(|analyst| {
            let (store, header) = (analyst.store(), analyst.store().header());
            Ok(StoreStatus {
                path: store.path().display().to_string(),
                starter_only: header.is_starter_only(),
                documents: header.documents,
                nouns: header.nouns,
                bytes: store.bytes(),
                built_at: header.provenance.built_at,
                sources: header
                    .provenance
                    .sources
                    .iter()
                    .take(MAX_SOURCES)
                    .map(|source| source.name.clone())
                    .collect(),
                program: own_program().display().to_string(),
            })
        });
        let (store, store_error) = match status {
            Ok(status) => (Some(status), None),
            Err(error) => (None, Some(error.into())),
        };
        Reply::Hello {
            version: env!("CARGO_PKG_VERSION").into(),
            protocol: PROTOCOL,
            doctor_command: own_command("doctor"),
            store,
            store_error,
        }
    }

    /// Damage earns a second try, since opening the store again may mend it.
    fn ask<Answer>(
        &mut self,
        question: impl Fn(&mut Analyst) -> Result<Answer, AnalysisError>,
    ) -> Result<Answer, AnalysisError> {
        match self.analyst().and_then(&question) {
            Err(AnalysisError::Store(StoreError::Damaged(_))) => {
                self.analyst = None;
                self.analyst().and_then(question)
            }
            outcome => outcome,
        }
    }

    fn analyst(&mut self) -> Result<&mut Analyst, AnalysisError> {
        let analyst = match self.analyst.take().filter(|analyst| !analyst.store().is_superseded()) {
            Some(current) => current,
            None => Analyst::new((self.open)()?)?,
        };
        Ok(self.analyst.insert(analyst))
    }
}

fn send(output: &mut impl Write, id: Value, message: Reply) -> io::Result<()> {
    let mut envelope = Envelope { id, message };
    let mut body = serde_json::to_vec(&envelope)?;
    if body.len() > MAX_REPLY_BYTES {
        envelope.message = too_large("reply", MAX_REPLY_BYTES);
        body = serde_json::to_vec(&envelope)?;
    }
    frame::write(output, &body)
}

fn too_large(what: &str, limit: usize) -> Reply {
    let message = format!("the {what} is over the limit of {limit} bytes: ask for less at a time");
    Reply::Error(Failure { code: ErrorCode::TooLarge, message })
}

impl From<AnalysisError> for Failure {
    fn from(error: AnalysisError) -> Self {
        let code = match error {
            AnalysisError::TooLarge { .. } => ErrorCode::TooLarge,
            AnalysisError::Analyser(_) => ErrorCode::BadRequest,
            AnalysisError::Store(StoreError::Damaged(_)) => ErrorCode::StoreDamaged,
            AnalysisError::Store(StoreError::TooNew(_)) => ErrorCode::StoreTooNew,
            AnalysisError::Store(StoreError::Unavailable { .. } | StoreError::Foreign { .. }) => {
                ErrorCode::StoreUnavailable
            }
        };
        Self { code, message: error.to_string() }
    }
}
