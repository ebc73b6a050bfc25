<h1>Tankard</h1>
