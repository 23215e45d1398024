"""Makes the Journey's boards. Released boards never change, so this only shows how they came about."""
