//! Access to the private fields of a kind's state from outside its module.

/// Defines a public method that returns a copy of each field named.
macro_rules! getters {
    ($owner:ident { $($field:ident: $type:ty),* $(,)? }) => {
        impl $owner {$(
            #[inline]
            pub fn $field(&self) -> $type {
                self.$field
            }
        )*}
    };
}

/// Lets tests write each field named, to set up a situation that would take long to play into. The methods exist
/// only with the `staging` feature, which only dev-dependencies turn on.
macro_rules! staging {
    ($owner:ident { $($method:ident -> $field:ident: $type:ty),* $(,)? }) => {
        #[cfg(feature = "staging")]
        impl $owner {$(
            pub fn $method(&mut self) -> &mut $type {
                &mut self.$field
            }
        )*}
    };
}

pub(crate) use {getters, staging};
