"""This package holds the rules by subject. `flow` carries an action out, and `legal` lists the actions."""
