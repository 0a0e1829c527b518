"""This package holds the rules for deeds: buying, auctions, rent, building and mortgages."""
