//! Testing and choosing the ranking server, and looking after the outbox.

use std::sync::{Arc, Mutex};

use api::{Error, Feedback, Held, Missing, Name, ServerError, Tone, commands::*, message};
use records::Address;

use crate::{
    connection::{joinable, verified},
    device::Device,
    lock,
    seat::Seat,
};

#[derive(Clone)]
pub(crate) struct ServerSetup {
    device: Arc<Device>,
    seat: Seat,
    /// One that could not be reached, and so did not replace the one that works.
    unreached: Arc<Mutex<Option<Address>>>,
}

impl ServerSetup {
    pub fn new(device: &Arc<Device>, seat: &Seat) -> Self {
        Self { device: device.clone(), seat: seat.clone(), unreached: Arc::default() }
    }

    pub fn unreached(&self) -> Option<String> {
        lock(&self.unreached).as_ref().map(Address::public_url)
    }

    pub async fn test_server(&self, TestServer { form }: TestServer) -> Result<(), Error> {
        self.device.enter(&self.address_from(form).await?).await.map(drop)
    }

    pub async fn set_server(&self, SetServer { form }: SetServer) -> Result<(), Error> {
        *lock(&self.unreached) = None;
        match form {
            Some(form) => self.try_server(self.address_from(form).await?).await.map(drop),
            None => self.device.change_server(None, false).await,
        }
    }

    pub async fn use_unreached_server(&self, _: UseUnreachedServer) -> Result<(), Error> {
        let address = lock(&self.unreached).take();
        self.device.change_server(Some(address.ok_or(Missing::Server)?), false).await
    }

    pub(super) async fn join(&self, address: Address) -> Result<(), Error> {
        let url = address.public_url();
        match self.try_server(joinable(address)?).await {
            Ok(true) => self.seat.tell(Tone::Done, message!(notice_joined, address = url)),
            Ok(false) => {}
            Err(Error::Server(ServerError::Unreachable)) => {
                self.seat.tell(Tone::Warning, message!(notice_server_kept, address = url));
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Changes to a server unless it says that the setting is wrong. One that cannot be reached may
    /// be mistyped, so it replaces no setting that has worked. Returns whether it was reached.
    async fn try_server(&self, address: Address) -> Result<bool, Error> {
        self.device.check_server_can_change()?;
        match self.device.enter(&address).await {
            Ok(_) => self.device.change_server(Some(address), true).await.map(|()| true),
            Err(Error::Server(ServerError::Unreachable)) if self.device.link.has_worked() => {
                *lock(&self.unreached) = Some(address);
                Err(ServerError::Unreachable.into())
            }
            Err(Error::Server(ServerError::Unreachable)) => {
                let saved = message!(notice_server_unreached, address = address.public_url());
                self.device.change_server(Some(address), false).await?;
                self.seat.tell(Tone::Hint, saved);
                Ok(false)
            }
            Err(wrong) => Err(wrong),
        }
    }

    async fn address_from(
        &self,
        ServerForm { url, certificate, accept_unverified }: ServerForm,
    ) -> Result<Address, Error> {
        let mut address = Address::parse_plain(&url)?;
        if address.password().is_empty() && self.device.link.uses(&address) {
            self.device.link.try_afresh();
            let current = self.device.link.address().await?;
            address = address
                .with_password(current.password().to_owned())
                .with_certificate(current.certificate().map(str::to_owned))?;
        }
        let address = address.with_certificate(certificate)?;
        Ok(if accept_unverified { address.accepting_unverified() } else { verified(address)? })
    }

    pub async fn sync_now(&self, _: SyncNow) -> Result<(), Error> {
        self.device.link.try_afresh();
        self.device.record_results().await?;
        self.device.sync_round().await
    }

    pub async fn share_earlier(&self, ShareEarlier { share }: ShareEarlier) -> Result<(), Error> {
        self.device.ledger.database().await?.share_earlier(share).await?;
        self.device.catch_up().await;
        Ok(())
    }

    pub async fn send_feedback(
        &self,
        SendFeedback { feedback }: SendFeedback,
    ) -> Result<(), Error> {
        if !self.device.link.is_set() {
            return Err(ServerError::NotSet.into());
        }
        let name = Name::new(&feedback.name)?.to_string();
        let email = records::check_email(&feedback.email)?.to_owned();
        let message = feedback.message.trim().to_owned();
        if !(1..=Feedback::MAX_CHARACTERS).contains(&message.chars().count()) {
            return Err(Error::MessageLength);
        }
        self.device.ledger.queue_feedback(Feedback { name, email, message }).await?;
        self.device.catch_up().await;
        Ok(())
    }

    pub async fn held(&self, _: GetHeld) -> Result<Vec<Held>, Error> {
        self.device.ledger.database().await?.held().await
    }

    pub async fn resend_held(&self, ResendHeld { id }: ResendHeld) -> Result<(), Error> {
        self.device.ledger.database().await?.resend(&id).await?;
        self.device.catch_up().await;
        Ok(())
    }

    pub async fn dismiss_held(&self, DismissHeld { id }: DismissHeld) -> Result<(), Error> {
        self.device.ledger.database().await?.dismiss(&id).await?;
        self.device.catch_up().await;
        Ok(())
    }
}
