"""Opponents and the coach. They are given one seat's view, never a deal, and load no Qt."""
