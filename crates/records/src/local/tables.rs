use api::{Delivery, Rejection};

pub(crate) mod board {
    use sea_orm::entity::prelude::*;

    #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
    #[sea_orm(table_name = "boards")]
    pub struct Model {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: String,
        pub title: String,
        pub ordering: i32,
        pub local_only: bool,
    }

    #[derive(Copy, Clone, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}

pub(crate) mod result {
    use sea_orm::entity::prelude::*;

    #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
    #[sea_orm(table_name = "results")]
    pub struct Model {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: Vec<u8>,
        pub board: String,
        pub owner: Vec<u8>,
        pub registered: bool,
        pub name: String,
        pub value: i64,
        pub aided: bool,
        pub rank_key: i64,
        pub played_at: i64,
        pub player: Vec<u8>,
        pub needs_token: bool,
        pub state: i32,
        pub reason: String,
    }

    #[derive(Copy, Clone, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}

pub(crate) mod feedback {
    use sea_orm::entity::prelude::*;

    #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
    #[sea_orm(table_name = "feedback")]
    pub struct Model {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: Vec<u8>,
        pub name: String,
        pub email: String,
        pub message: String,
        pub written_at: i64,
        pub state: i32,
        pub reason: String,
    }

    #[derive(Copy, Clone, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}

pub(crate) mod account {
    use sea_orm::entity::prelude::*;

    #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
    #[sea_orm(table_name = "accounts")]
    pub struct Model {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: Vec<u8>,
        pub name: String,
        pub name_key: String,
        pub salt: Vec<u8>,
        pub verifier: Vec<u8>,
        pub email: String,
    }

    #[derive(Copy, Clone, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}

pub(crate) mod login {
    use sea_orm::entity::prelude::*;

    #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
    #[sea_orm(table_name = "logins")]
    pub struct Model {
        #[sea_orm(primary_key, auto_increment = false)]
        pub account: Vec<u8>,
        pub token: Vec<u8>,
    }

    #[derive(Copy, Clone, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}

pub(crate) mod guest_secret {
    use sea_orm::entity::prelude::*;

    #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
    #[sea_orm(table_name = "guest_secrets")]
    pub struct Model {
        #[sea_orm(primary_key, auto_increment = false)]
        pub secret: Vec<u8>,
        pub player: Vec<u8>,
        pub name: String,
        pub account: Option<Vec<u8>>,
        pub pending: bool,
    }

    #[derive(Copy, Clone, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}

pub(crate) mod spent_token {
    use sea_orm::entity::prelude::*;

    #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
    #[sea_orm(table_name = "spent_tokens")]
    pub struct Model {
        #[sea_orm(primary_key, auto_increment = false)]
        pub token: Vec<u8>,
        pub account: Vec<u8>,
    }

    #[derive(Copy, Clone, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}

pub(crate) mod refused_login {
    use sea_orm::entity::prelude::*;

    #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
    #[sea_orm(table_name = "refused_logins")]
    pub struct Model {
        #[sea_orm(primary_key, auto_increment = false)]
        pub account: Vec<u8>,
    }

    #[derive(Copy, Clone, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}

pub(crate) mod resend {
    use sea_orm::entity::prelude::*;

    #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
    #[sea_orm(table_name = "resends")]
    pub struct Model {
        #[sea_orm(primary_key, auto_increment = false)]
        pub mark: i64,
    }

    #[derive(Copy, Clone, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}

/// The values of the `state` columns.
pub mod state {
    pub const HELD: [i32; 2] = [NEEDS_LOGIN, REJECTED];
    /// Never to be sent.
    pub const LOCAL: i32 = 0;
    /// From before a server was set; the player decides.
    pub const UNSHARED: i32 = 1;
    pub const WAITING: i32 = 2;
    pub const SENT: i32 = 3;
    pub const NEEDS_LOGIN: i32 = 4;
    pub const REJECTED: i32 = 5;
}

/// Stored in place of a server's own words.
const OUT_OF_RANGE: &str = "#range";
pub const OTHER_SERVER: &str = "#server";

pub fn delivery(state: i32, reason: &str) -> Delivery {
    match state {
        state::WAITING => Delivery::Waiting,
        state::SENT => Delivery::Sent,
        state::NEEDS_LOGIN => Delivery::NeedsLogin,
        state::REJECTED => Delivery::Rejected(match reason {
            OUT_OF_RANGE => Rejection::OutOfRange,
            OTHER_SERVER => Rejection::OtherServer,
            other => Rejection::Other(other.to_owned()),
        }),
        _ => Delivery::Local,
    }
}

pub fn columns(delivery: &Delivery) -> (i32, &str) {
    match delivery {
        Delivery::Unsaved | Delivery::Local => (state::LOCAL, ""),
        Delivery::Waiting => (state::WAITING, ""),
        Delivery::Sent => (state::SENT, ""),
        Delivery::NeedsLogin => (state::NEEDS_LOGIN, ""),
        Delivery::Rejected(Rejection::OutOfRange) => (state::REJECTED, OUT_OF_RANGE),
        Delivery::Rejected(Rejection::OtherServer) => (state::REJECTED, OTHER_SERVER),
        Delivery::Rejected(Rejection::Other(reason)) => (state::REJECTED, reason),
    }
}

pub fn move_results(from: i32, to: i32) -> sea_orm::UpdateMany<result::Entity> {
    use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, sea_query::Expr};
    result::Entity::update_many()
        .col_expr(result::Column::State, Expr::value(to))
        .filter(result::Column::State.eq(from))
}
