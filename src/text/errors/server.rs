//! What the server refuses, and why it could not be asked.

use battleship::Size;
use protocol::{
    ApiError, BotError, ChallengeError, ConnectionLimit, DailyError, NameError, PasswordError,
    RateLimit, RoomError, TooSoon, TransferError, Unavailable,
};

use super::Explain;
use crate::browser::server::RequestError;

impl Explain for RequestError {
    fn explain_on(&self, size: Size) -> String {
        match self {
            Self::SignedOut => t!(error_signed_out).into(),
            Self::Api(error) => error.explain_on(size),
            Self::Unreachable => t!(error_unreachable).into(),
            Self::Unreadable => t!(error_unreadable_answer).into(),
        }
    }
}

impl Explain for ApiError {
    fn explain_on(&self, size: Size) -> String {
        match self {
            Self::BadRequest(_)
            | Self::TooLarge { .. }
            | Self::NoSuchRoute
            | Self::WrongMethod
            | Self::NoAccount
            | Self::WrongNth { .. }
            | Self::OpenGameIsLive
            | Self::Challenge(ChallengeError::NotForTwo | ChallengeError::Oneself)
            | Self::Daily(DailyError::NotReplayable)
            | Self::Bot(
                BotError::PlayOnly
                | BotError::NotABot
                | BotError::TooManyGames { .. }
                | BotError::TooManyTrials { .. }
                | BotError::NoSuchTrial,
            )
            | Self::TooManyActions => return t!(error_request, code = self.code()),
            Self::TooSlow | Self::NoGreeting => t!(error_unreachable),
            Self::Outdated => t!(error_outdated),
            Self::RateLimited(limit) => rate_limit(limit),
            Self::TooManyConnections(ConnectionLimit::Player) => t!(error_limit_tabs),
            Self::TooManyConnections(ConnectionLimit::Server) => t!(error_limit_connections),

            Self::UnknownToken => t!(error_signed_out),
            Self::NoSuchPlayer => t!(error_no_such_player),
            Self::BadName(error) => return bad_name(error),
            Self::NameTaken => t!(error_name_taken),
            Self::BadPassword(error) => return bad_password(error),
            Self::WrongPassword => t!(error_wrong_password),
            Self::WrongCode => t!(error_wrong_recovery_code),
            Self::SignedIn => t!(error_signed_in),
            Self::Banned => t!(error_banned),
            Self::MembersOnly => t!(error_members_only),
            Self::WrongClubCode => t!(error_wrong_club_code),
            Self::TooManyReports { .. } => t!(error_too_many_reports),
            Self::Bot(
                BotError::NotForBots | BotError::ChallengesPerson | BotError::NotAdmitted,
            ) => t!(error_not_for_bots),
            Self::Bot(BotError::GuestSignIn) => t!(error_bot_sign_in),

            Self::NoSuchGame => t!(error_no_such_game),
            Self::BadInvite(_) => t!(error_invitation_code),
            Self::TooManyGames { max } => return t!(error_too_many_games, max),
            Self::GameFull => t!(error_game_full),
            Self::CalledOff => t!(error_game_cancelled),
            Self::NoSeat => t!(error_no_seat),
            Self::GameOver => t!(error_game_over),
            Self::NotYourTurn => t!(error_not_your_turn),
            Self::Illegal(violation) => return violation.explain_on(size),
            Self::Unavailable(reason) => unavailable(reason),
            Self::HasBegun => t!(error_game_begun),
            Self::TooSoon(TooSoon::DrawOffer) => t!(error_draw_too_soon),
            Self::TooSoon(TooSoon::Phrase) => t!(error_phrase_too_soon),
            Self::TooSoon(TooSoon::Claim) => t!(error_claim_too_soon),
            Self::AlreadyPlaying => t!(error_already_playing),
            Self::ClockInDoubt => t!(error_clock_in_doubt),

            Self::TooManyOpenGames { max } => return t!(error_too_many_open_games, max),
            Self::PlayerUnavailable => t!(error_player_unavailable),
            Self::Challenge(ChallengeError::TooMany) => t!(error_too_many_challenges),
            Self::Transfer(TransferError::Unknown) => t!(error_transfer_unknown),
            Self::Transfer(TransferError::OwnCode) => t!(error_transfer_own_code),
            Self::Transfer(TransferError::Opponents) => t!(error_transfer_opponents),
            Self::Push(_) => t!(error_push_service),
            Self::Daily(DailyError::Closed) => t!(error_daily_closed),

            Self::NoSuchRoom => t!(error_no_such_room),
            Self::RoomFull { max } => return t!(error_room_full, max),
            Self::NotHost => t!(error_room_not_host),
            Self::Room(error) => room(error),

            Self::NotSaved | Self::NotReady => t!(error_not_saved),
            Self::DamagedGame => t!(error_damaged_game),
            Self::Internal => t!(error_server_failed),
        }
        .into()
    }
}

fn rate_limit(limit: &RateLimit) -> &'static str {
    match limit {
        RateLimit::Requests | RateLimit::Passwords | RateLimit::Messages => {
            t!(error_limit_requests)
        }
        RateLimit::Players => t!(error_limit_players),
        RateLimit::Games => t!(error_limit_games),
        RateLimit::Codes => t!(error_limit_codes),
        RateLimit::Downloads => t!(error_limit_downloads),
    }
}

fn room(error: &RoomError) -> &'static str {
    match error {
        RoomError::Locked => t!(error_room_locked),
        RoomError::Removed => t!(error_room_removed),
        RoomError::NoSuchName => t!(error_room_no_such_name),
        RoomError::TooFewPlayers { .. } => t!(room_needs_players),
        RoomError::RoundClosed => t!(error_room_round_closed),
        RoomError::NotJoined
        | RoomError::Started
        | RoomError::NotStarted
        | RoomError::NotBattleship
        | RoomError::Minutes { .. }
        | RoomError::Seconds { .. } => t!(error_unavailable),
    }
}

fn bad_name(error: &NameError) -> String {
    match error {
        NameError::Length { min, max } => t!(error_name_length, min, max),
        NameError::Characters => t!(error_name_characters).into(),
        NameError::MixedScripts => t!(error_name_mixed_scripts).into(),
        NameError::Reserved => t!(error_name_reserved).into(),
        NameError::Offensive => t!(error_name_offensive).into(),
    }
}

fn bad_password(error: &PasswordError) -> String {
    match error {
        PasswordError::Length { min, max } => t!(error_password_length, min, max),
        PasswordError::LikeName => t!(error_password_like_name).into(),
        PasswordError::Common => t!(error_password_common).into(),
    }
}

fn unavailable(reason: &Unavailable) -> &'static str {
    match reason {
        Unavailable::NotInThisGame | Unavailable::NoResult | Unavailable::NotAccepted => {
            t!(error_unavailable)
        }
        Unavailable::NoDrawOffer => t!(error_no_draw_offer),
        Unavailable::NoRematchRequest => t!(error_no_rematch_request),
        Unavailable::AlreadyAsked => t!(error_rematch_asked),
        Unavailable::PlayerGone => t!(error_player_gone),
    }
}
